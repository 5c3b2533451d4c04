// What a driver that is not generated for a problem needs to know of it. It is a tree of words and brackets,
// all separated by spaces, whose lists are found by their first word:
//
//   ( plan ( style function|repeat|design|round_trip|drain )
//          ( class NAME )
//          ( methods METHOD... )          for a class, the constructor first
//          ( slots TYPE... )              the values that a case holds, in order; none for a design class
//          ( arguments SLOT... )          for each parameter of the called method; - for a provided object
//          ( answer result ) or ( answer goal ), or ( answer slot SLOT ) for that value after the call, or
//          ( answer prefix SLOT ) for as many of its elements as the method returns
//          ( output TYPE )                of the answer; void for a design class
//          ( repeats SLOT )               with style repeat
//          ( shared )                     if one object does both halves of a round trip
//          ( iterators PARAMETER... )     the constructor's vectors that are given as iterators
//          ( forms FORM... )              if there are any, cases and answers have tables of nodes
//          ( provided FUNCTION... ) )
//
//   METHOD    ( NAME TYPE ( NAME TYPE )... )
//   TYPE      ( void|bool|char|int|unsigned|long|double|string|nested ), ( vector TYPE ), ( node KIND ) or
//             ( object CLASS )
//   FORM      ( KIND CLASS ( FIELD number|flag|link|numbers|links )... ), as in node_table.h
//   FUNCTION  ( function ( class NAME ) ( method METHOD ) ( returns FORMULA ) ( most_calls FORMULA )
//             ( goal FORMULA ) ), where all but the method and what it returns may be missing
//   FORMULA   ( constant|input|parameter NUMBER ), or an operation of formula.h and its operands:
//             ( less_equal FORMULA FORMULA )
#pragma once

#include "value/harness.h"

namespace gridjudge {

std::string driver_plan(const Harness& harness);

}  // namespace gridjudge
