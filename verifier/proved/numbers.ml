(* What Extract.v puts in place of Coq's numbers and masks. Trusted. *)

(* Natural numbers *)

let succ n = n + 1
let match_nat if_zero if_more n = if n = 0 then if_zero () else if_more (n - 1)
let sub a b = Int.max 0 (a - b)
let pred n = sub n 1
let leb (a : int) b = a <= b
let ltb (a : int) b = a < b
let even n = n land 1 = 0
let div2 n = n lsr 1
let power n = if n <= 40 then 1 lsl n else invalid_arg "power"

(* Integers. Coq rounds a quotient down, and takes it to be 0 if the divisor is. *)

type big = Z.t

let zero = Z.zero
let one = Z.one
let twice n = Z.add n n
let twice_plus_one n = Z.succ (twice n)
let neg = Z.neg
let abs = Z.abs
let plus = Z.add
let minus = Z.sub
let times = Z.mul
let equal = Z.equal
let is_at_most = Z.leq
let is_less = Z.lt
let is_even = Z.is_even
let quotient a b = if equal b zero then zero else Z.fdiv a b
let remainder a b = minus a (times b (quotient a b))
let of_int = Z.of_int
let to_string = Z.to_string
let to_nat n = Z.to_int (Z.max n zero)

let match_positive if_odd if_even if_one n =
  if equal n one then if_one () else (if is_even n then if_even else if_odd) (Z.shift_right n 1)

let match_sign if_zero if_positive if_negative n =
  if equal n zero then if_zero () else (if is_less zero n then if_positive else if_negative) (abs n)

(* Masks *)

let has = Z.testbit
let only x = Z.shift_left one x
let union = Z.logor
let inter = Z.logand
let differ = Z.logxor
let without a b = differ a (inter a b)
let size = Z.popcount
let hash = Z.hash

let members mask =
  let bytes = Z.to_bits mask and found = ref [] in
  for i = String.length bytes - 1 downto 0 do
    let byte = Char.code bytes.[i] in
    if byte <> 0 then
      for bit = 7 downto 0 do
        if (byte lsr bit) land 1 = 1 then found := ((8 * i) + bit) :: !found
      done
  done;
  !found

let of_list members =
  let bytes = Bytes.make ((List.fold_left Int.max 0 members / 8) + 1) '\000' in
  let add x = Bytes.set_uint8 bytes (x / 8) (Bytes.get_uint8 bytes (x / 8) lor (1 lsl (x mod 8))) in
  List.iter add members;
  Z.of_bits (Bytes.to_string bytes)
