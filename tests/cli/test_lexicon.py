import gzip

from chevalet import Lexicon


def test_a_list_compiles_beside_itself(run, tmp_path):
    source = tmp_path / "ods.txt.gz"
    source.write_bytes(gzip.compress(b"LA\nLAC\n"))
    status, out, _ = run("lexicon", "compile", source)
    lexicon = Lexicon.load(tmp_path / "ods.lexicon")
    assert (status, lexicon.name, list(lexicon)) == (0, "ods", ["LA", "LAC"])
    assert out == f"{tmp_path / 'ods.lexicon'}: 2 words, fingerprint {lexicon.fingerprint}\n"


def test_the_output_the_name_and_the_tiles_can_be_chosen(run, tmp_path):
    source, output = tmp_path / "list.txt", tmp_path / "out"
    source.write_text("ocho\n")
    run("lexicon", "compile", source, "-o", output, "--name", "FISE", "--tiles", "spanish")
    assert (Lexicon.load(output).name, Lexicon.load(output).search(length=3)) == ("FISE", ["OCHO"])


def test_skipped_entries_are_listed_with_their_lines(run, tmp_path):
    source = tmp_path / "list.txt"
    source.write_text("la\nLyon\n" + "cow-boy\n" * 11)
    lines = run("lexicon", "compile", source, "--lang", "fr")[1].splitlines()
    assert lines[0] == f"{source}:2: Lyon (nom propre)"
    assert lines[10:12] == [
        "... --all-skipped donne la suite.",
        "Écarté de list : 11 (signes absents du jeu), 1 (nom propre).",
    ]
    assert run("lexicon", "compile", source, "--all-skipped")[1].count("cow-boy") == 11


def test_the_list_is_never_written_over(run, tmp_path):
    source = tmp_path / "list.lexicon"
    source.write_text("la\n")
    status, _, err = run("lexicon", "compile", source)
    assert (status, source.read_text()) == (2, "la\n")
    assert "would be lost" in err


def test_an_unreadable_list_writes_nothing(run, tmp_path):
    source = tmp_path / "list.txt"
    assert run("lexicon", "compile", source)[0] == 2
    source.write_text("")
    assert run("lexicon", "compile", source)[0] == 2
    assert list(tmp_path.iterdir()) == [source]
