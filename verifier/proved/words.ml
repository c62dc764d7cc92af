(* Splits a certificate into lines and words. Not trusted. *)

type verdict = Rejected | Error | Unknown

exception Stop of verdict * string

(* [word] is empty at the end of a line. *)
type t = {
  text : string;
  mutable word : string;
  mutable at : int;
  mutable line : int;
  mutable line_start : int;
}

let stop verdict format = Printf.ksprintf (fun cause -> raise (Stop (verdict, cause))) format
let error format = stop Error format
let reject format = stop Rejected format
let column r = r.at - r.line_start + 1
let is_blank byte = byte = ' ' || byte = '\t' || byte = '\r'
let is_printable byte = byte >= '!' && byte <= '~'
let is_digit byte = byte >= '0' && byte <= '9'
let rec skip r test at = if at < String.length r.text && test r.text.[at] then skip r test (at + 1) else at
let has_byte r at byte = at < String.length r.text && r.text.[at] = byte

let next r =
  r.at <- skip r is_blank (r.at + String.length r.word);
  let past = skip r is_printable r.at in
  r.word <- String.sub r.text r.at (past - r.at);
  if past < String.length r.text && not (is_blank r.text.[past] || has_byte r past '\n') then
    error "byte 0x%02X is not printable ASCII; unpack the file, or save it as ASCII or UTF-8"
      (Char.code r.text.[past])

let rec start_line r at =
  r.line <- r.line + 1;
  r.line_start <- at;
  let at = skip r is_blank at in
  let at = if has_byte r at '#' then skip r (( <> ) '\n') at else at in
  if has_byte r at '\n' then start_line r (at + 1)
  else (
    r.at <- at;
    r.word <- "";
    next r)

let of_text text = { text; word = ""; at = 0; line = 0; line_start = 0 }

let start r =
  start_line r (if String.starts_with ~prefix:"\xEF\xBB\xBF" r.text then 3 else 0);
  match String.index_opt r.text '\r' with
  | Some at when at + 2 < String.length r.text && not (String.contains r.text '\n') ->
      error "the lines end in CR alone; save the file with LF or CRLF"
  | _ -> ()

let has_word r = String.length r.word > 0

let unexpected r wanted =
  if has_word r then error "expected %s, found '%s'" wanted (String.sub r.word 0 (Int.min 40 (String.length r.word)))
  else if r.at = String.length r.text then error "expected %s, found the end of the file; is it cut short?" wanted
  else error "expected %s, found the end of the line" wanted

let end_line r =
  if has_word r then unexpected r "the end of the line";
  if r.at < String.length r.text then start_line r (r.at + 1)

let is_at r keyword = String.equal r.word keyword
let accept r keyword = is_at r keyword && (next r; true)
let expect r keyword = if not (accept r keyword) then unexpected r keyword
let is_at_number r = has_word r && is_digit r.word.[0]

let choose r meanings =
  match List.assoc_opt r.word meanings with
  | Some meaning -> next r; meaning
  | None -> unexpected r (String.concat " or " (List.map fst meanings))

(* Each of these reads one word with [parse], and then moves on. *)
let read r parse = let value = parse r.word in next r; value

let parse_number r digits =
  if digits = "" || String.length digits > 9 || not (String.for_all is_digit digits) then
    unexpected r "a number of one to nine digits";
  int_of_string digits

let check_index count what index = if index < count then index else reject "there is no %s %d" what index
let number r = read r (parse_number r)
let index r count what = read r (fun word -> check_index count what (parse_number r word))

let parse_pair r word =
  let signed digits =
    if String.starts_with ~prefix:"-" digits then -parse_number r (String.sub digits 1 (String.length digits - 1))
    else parse_number r digits
  in
  match String.split_on_char ',' word with
  | [ x; y ] -> (signed x, signed y)
  | _ -> unexpected r "a cell written x,y"

(* Items for as long as [goes_on] holds. *)
let many goes_on item =
  let rec loop items = if goes_on () then loop (item () :: items) else List.rev items in
  loop []

let some goes_on item = let first = item () in first :: many goes_on item
let rest_of_line r item = some (fun () -> has_word r) item
let line r item = let value = item () in end_line r; value
let each r keyword item = many (fun () -> accept r keyword) item
