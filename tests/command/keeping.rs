//! A file that we did not write is never destroyed.

use crate::support::*;

#[test]
fn a_photo_that_the_shell_made_the_output_is_kept() {
    let photo = file("tests/fixtures/grey.jpg");
    let desk = Desk::with("a.jpg", &photo);
    desk.put("a.old.jpg", "taken");
    desk.put("b.jpg", &photo);
    let run = desk.run("--json -o a.jpg b.jpg");
    run.assert(0, "a.jpg was not written by snap-solve, so it is kept as a.old2.jpg");
    assert!(run.reports()[0]["warnings"][0].as_str().unwrap().ends_with("a.old2.jpg"));
    assert_eq!((desk.bytes("a.old2.jpg"), desk.bytes("a.old.jpg")), (photo, b"taken".into()));
}

#[test]
fn every_kind_of_output_replaces_our_own_and_empty_files_and_keeps_any_other() {
    for (option, name) in
        [("-o", "out.png"), ("-o", "out.jpg"), ("-o", "out.docx"), ("-o", "out.pdf"), ("--report", "out.csv")]
    {
        let (desk, kept) = (Desk::with("a.txt", PUZZLE), name.replace('.', ".old."));
        let run = || desk.run(&format!("a.txt {option} {name}")).assert(0, &format!("Saved {name}"));
        desk.put(name, "");
        (0..2).for_each(|_| run());
        assert_eq!(desk.list("."), ["a.txt", name]);
        desk.put(name, "An essay");
        run();
        assert_eq!(desk.bytes(&kept), b"An essay");
    }
}

#[test]
fn what_was_added_to_an_output_of_ours_is_kept() {
    let desk = Desk::with("a.txt", PUZZLE);
    ["out.png", "out.pdf"].iter().for_each(|name| desk.run(&format!("a.txt -o {name}")).assert(0, ""));
    desk.put("out.png", png(&desk.picture("out.png")));
    desk.put("out.pdf", [&desk.bytes("out.pdf")[..], b"\n9 0 obj null endobj\nstartxref\n0\n%%EOF"].concat());
    ["out.png", "out.pdf"].iter().for_each(|name| desk.run(&format!("a.txt -o {name}")).assert(0, "kept as out.old."));
}

#[test]
fn a_kept_picture_is_not_taken_for_an_input_later() {
    let desk = Desk::with("in/a.jpg", file("tests/fixtures/grey.jpg"));
    desk.put("in/a.solved.png", file("tests/fixtures/palette.png"));
    (0..2).for_each(|_| assert_eq!(desk.run("--json in").reports().len(), 1));
    assert_eq!(desk.list("in"), ["a.jpg", "a.old.solved.png", "a.solved.png"]);
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_mode_and_a_read_only_one_of_the_users_is_kept() {
    let desk = Desk::with("a.txt", PUZZLE);
    let script = "umask 022; \"$0\" a.txt -o ours.png; chmod 600 ours.png; echo mine >mine.png; chmod 444 mine.png
        for name in ours mine; do \"$0\" a.txt -o $name.png; done >/dev/null; ls -l *.png | cut -c1-10";
    assert!(desk.shell(script).stdout.ends_with("-r--r--r--\n-rw-r--r--\n-rw-------\n"));
    assert_eq!(desk.bytes("mine.old.png"), b"mine\n");
}
