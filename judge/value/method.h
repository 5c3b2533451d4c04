// The head of a method or a constructor.
#pragma once

#include "value/type.h"

namespace gridjudge {

struct Signature {
    std::string name;
    Type result;  // Void for a constructor
    Type parameters{Kind::Tuple};
    std::vector<bool> mutable_reference;  // per parameter: is it a non-const reference?
    bool constructor = false;
};

// As a manifest holds it: "bool f(vector<int>& nums, int k)", or "Counter(int start)" for a constructor.
std::string spelling(const Signature& signature);

}  // namespace gridjudge
