(** States the theorem by full names, so that no other file can change its meaning, and prints all that
    it and the facts assume. The build compares that with assumptions.txt. Trusted. *)
From Achieve Require Soundness Facts.

Definition accepted_claims_hold :
  forall G arguments claims, Achieve.Soundness.check G arguments = Some claims ->
  forall c, Coq.Lists.List.In c claims -> Achieve.Game.holds G c := Achieve.Soundness.accepted_claims_hold.
Check accepted_claims_hold.

Definition all_theorems :=
  (accepted_claims_hold, Facts.two_in_a_row_is_won_on_three_cells, Facts.two_in_a_row_is_not_won_on_two_cells,
   Facts.a_counterattack_turns_a_weak_win_into_none, Facts.y_has_180_copies_on_hexagon_5).
Print Assumptions all_theorems.
