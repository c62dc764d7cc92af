(** Writes the checker in OCaml. This file and numbers.ml are trusted: each line says that a definition
    may be replaced by faster code. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOcamlNativeString.
From Coq Require Import Arith ZArith.
From Achieve Require Soundness.

(** A [nat] counts cells, sets or lines, or is a potential, which is below 2^57. So it fits a machine word. *)
Extract Inductive nat => "int" ["0" "Numbers.succ"] "Numbers.match_nat".
Extract Inlined Constant Init.Nat.add => "(+)".
Extract Inlined Constant Init.Nat.mul => "( * )".
Extract Inlined Constant Init.Nat.sub => "Numbers.sub".
Extract Inlined Constant Init.Nat.pred => "Numbers.pred".
Extract Inlined Constant Init.Nat.max => "Int.max".
Extract Inlined Constant Nat.min => "Int.min".
Extract Inlined Constant Nat.eqb => "Int.equal".
Extract Inlined Constant Nat.leb => "Numbers.leb".
Extract Inlined Constant Nat.ltb => "Numbers.ltb".
Extract Inlined Constant Nat.even => "Numbers.even".
Extract Inlined Constant Nat.div2 => "Numbers.div2".
Extract Inlined Constant Live.power => "Numbers.power".

(** A [Z] is one of Zarith's integers, which have no bound. *)
Extract Inductive positive => "Numbers.big" ["Numbers.twice_plus_one" "Numbers.twice" "Numbers.one"]
  "Numbers.match_positive".
Extract Inductive Z => "Numbers.big" ["Numbers.zero" "" "Numbers.neg"] "Numbers.match_sign".
Extract Inlined Constant Z.add => "Numbers.plus".
Extract Inlined Constant Z.sub => "Numbers.minus".
Extract Inlined Constant Z.mul => "Numbers.times".
Extract Inlined Constant Z.opp => "Numbers.neg".
Extract Inlined Constant Z.abs => "Numbers.abs".
Extract Inlined Constant Z.div => "Numbers.quotient".
Extract Inlined Constant Z.modulo => "Numbers.remainder".
Extract Inlined Constant Z.even => "Numbers.is_even".
Extract Inlined Constant Z.eqb => "Numbers.equal".
Extract Inlined Constant Z.leb => "Numbers.is_at_most".
Extract Inlined Constant Z.ltb => "Numbers.is_less".
Extract Inlined Constant Z.of_nat => "Numbers.of_int".
Extract Inlined Constant Z.to_nat => "Numbers.to_nat".

(** So is a mask. *)
Extract Inlined Constant Masks.mask => "Numbers.big".
Extract Inlined Constant Masks.empty => "Numbers.zero".
Extract Inlined Constant Masks.has => "Numbers.has".
Extract Inlined Constant Masks.only => "Numbers.only".
Extract Inlined Constant Masks.union => "Numbers.union".
Extract Inlined Constant Masks.inter => "Numbers.inter".
Extract Inlined Constant Masks.minus => "Numbers.without".
Extract Inlined Constant Masks.differ => "Numbers.differ".
Extract Inlined Constant Masks.equal => "Numbers.equal".
Extract Inlined Constant Masks.members => "Numbers.members".
Extract Inlined Constant Masks.size => "Numbers.size".
Extract Inlined Constant Masks.of_list => "Numbers.of_list".

(** These two give other values than Coq's. A hash only says where a table looks first, and each entry
    that it finds is tested (Tables.v). *)
Extract Inlined Constant Masks.hash => "Numbers.hash".
Extract Inlined Constant Naming.hash_cell => "Hashtbl.hash".

Set Warnings "-extraction-opaque-accessed".
Extraction "checker.ml" Achieve.Soundness.check.
