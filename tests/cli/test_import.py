from tests.tdt import buyin, player, tournament, write


def test_import_names_what_it_cannot_take_and_goes_on(run, tmp_path):
    players = player("Anna", buyin()), player("Bert", buyin(out=30))
    good, copy = (write(tmp_path / name, tournament(*players)) for name in ("good.tdt", "copy.tdt"))
    empty = write(tmp_path / "empty.tdt", tournament(*players, levels=[], start=5))
    (bad := tmp_path / "bad.tdt").write_text("Anna, Bert")
    before, events = good.read_bytes(), tmp_path / "new" / "events"
    done = run("import", *map(str, (bad, empty, good, copy)), "--into", str(events))
    assert done.code == 1
    assert "bad.tdt is not a save" in done.err
    assert "empty.tdt cannot become an event. The structure has to begin with a level." in done.err
    assert sorted(path.name for path in events.iterdir()) == ["copy.tdir", "good.tdir"]
    assert run("status", str(events / "good.tdir")).answers[0]["phase"] == "finished"

    written = (events / "good.tdir").stat().st_mtime_ns
    assert run("import", str(good), "--into", str(events)).code == 0
    assert ((events / "good.tdir").stat().st_mtime_ns, good.read_bytes()) == (written, before)
