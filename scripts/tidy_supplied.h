// What the judge supplies to the files that it compiles, for tidy.py. Each kind of `Node` is in a namespace
// named for the manifest's `node`.
#pragma once

#include <bits/stdc++.h>

#include "gridjudge/nested_integer.h"

struct ListNode {
    int val;
    ListNode* next;
    ListNode(int = {}, ListNode* = {});
};

struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int = {}, TreeNode* = {}, TreeNode* = {});
};

struct Employee {
    int id, importance;
    std::vector<int> subordinates;
};

namespace supplied::graph {
struct Node {
    int val;
    std::vector<Node*> neighbors;
    Node(int = {}, std::vector<Node*> = {});
};
}  // namespace supplied::graph

namespace supplied::random_list {
struct Node {
    int val;
    Node *next, *random;
    Node(int = {}, Node* = {}, Node* = {});
};
}  // namespace supplied::random_list

namespace supplied::next_tree {
struct Node {
    int val;
    Node *left, *right, *next;
    Node(int = {}, Node* = {}, Node* = {}, Node* = {});
};
}  // namespace supplied::next_tree

namespace supplied::n_ary_tree {
struct Node {
    int val;
    std::vector<Node*> children;
    Node(int = {}, std::vector<Node*> = {});
};
}  // namespace supplied::n_ary_tree

namespace supplied::quad_tree {
struct Node {
    bool val, isLeaf;
    Node *topLeft, *topRight, *bottomLeft, *bottomRight;
    Node(bool = {}, bool = {}, Node* = {}, Node* = {}, Node* = {}, Node* = {});
};
}  // namespace supplied::quad_tree

namespace supplied::multilevel_list {
struct Node {
    int val;
    Node *prev, *next, *child;
    Node(int = {}, Node* = {}, Node* = {}, Node* = {});
};
}  // namespace supplied::multilevel_list
