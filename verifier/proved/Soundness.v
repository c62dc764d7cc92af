(** The checker, and the theorem about it. *)
From Achieve Require Export Tilings.

Inductive argument :=
| Finite (P : proof)
| Tiled (L : periods) (tiles : list tile) (players : list player).

Definition check_argument (G : game) (a : argument) : option (list claim) :=
  match a with
  | Finite P => check_proof G P
  | Tiled L tiles players => check_tiling G L tiles players
  end.

(** The claims that the arguments prove, or [None] if one of them fails. *)
Definition check (G : game) (arguments : list argument) : option (list claim) :=
  let? claims := all_some (check_argument G) arguments in Some (concat claims).

Theorem accepted_claims_hold (G : game) (arguments : list argument) (claims : list claim) :
  check G arguments = Some claims -> forall c, In c claims -> holds G c.
Proof.
  unfold check. intros H c I. step H as each E. inversion H. subst.
  apply in_concat in I as (l & ([P | L tiles players] & _ & A)%(all_some_in _ _ _ E) & ?);
    [apply (check_proof_ok _ _ _ A) | apply (check_tiling_ok _ _ _ _ _ A)]; auto.
Qed.
