(* achieve-proved. Trusted only to print a theorem when [Checker.check] has given it. *)

let usage =
  "usage: achieve-proved CERTIFICATE | --version\n\
   Checks a certificate (- is standard input) with the checker that is proved in Coq, and prints its theorem.\n\
   exit: 0 verified, 1 rejected, 2 bad usage or input, 3 not covered or out of memory, 4 output failed\n"

let finish code =
  match flush stdout with () -> exit code | exception Sys_error _ -> Unix._exit 4

let fail place verdict cause =
  let name, code =
    match verdict with Words.Rejected -> ("rejected", 1) | Error -> ("error", 2) | Unknown -> ("unknown", 3)
  in
  let shown = String.map (fun byte -> if byte < ' ' || byte = '\127' then '?' else byte) place in
  Printf.fprintf (if code = 1 then stdout else stderr) "%s: %s: %s\n" shown name cause;
  finish code

let contents path =
  let channel = if path = "-" then stdin else open_in_bin path in
  let text = Buffer.create 65536 and most = 1 lsl 30 in
  (try
     if (Unix.fstat (Unix.descr_of_in_channel channel)).st_size <= most then
       while Buffer.length text <= most do Buffer.add_channel text channel 65536 done;
     raise (Sys_error "the file is larger than 1 GiB")
   with End_of_file -> ());
  Buffer.contents text

let check path =
  let r = Words.of_text (try contents path with
    | Sys_error cause -> fail path Error cause
    | Unix.Unix_error (cause, _, _) -> fail path Error (Unix.error_message cause)) in
  match Parse_claims.certificate r with
  | exception Words.Stop (verdict, cause) -> fail (Printf.sprintf "%s:%d:%d" path r.line (Words.column r)) verdict cause
  | game, arguments -> (
      match Checker.check game arguments with
      | Some claims -> Theorem.print game claims; finish 0
      | None -> fail path Rejected "the proof breaks a rule; `achieve check` names the line")

let () =
  try
    match Sys.argv with
    | [| _; "--help" |] -> print_string usage; finish 0
    | [| _; "--version" |] -> print_endline ("achieve-proved " ^ Version.number); finish 0
    | [| _; path |] -> ( try check path with Stack_overflow | Out_of_memory -> fail path Unknown "out of memory")
    | _ -> fail "achieve-proved" Error "give one certificate; see --help"
  with Sys_error _ -> Unix._exit 4
