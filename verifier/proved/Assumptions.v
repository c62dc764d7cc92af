(** Prints the theorem, and all that it and the facts assume. The build compares that with assumptions.txt. *)
From Achieve Require Import Soundness Facts.

Check accepted_claims_hold.

Definition all_theorems :=
  (accepted_claims_hold, two_in_a_row_is_won_on_three_cells, two_in_a_row_is_not_won_on_two_cells,
   a_counterattack_turns_a_weak_win_into_none, y_has_180_copies_on_hexagon_5).
Print Assumptions all_theorems.
