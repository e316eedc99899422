"""An included file that cannot be read."""


def test_its_fault_is_not_buried_under_the_names_that_it_defines(run, write):
    write("faces.yaml", "faces: {card: [{rect: full, fill: red]}")
    write("more.yaml", "colors: [")
    game = write("game.yaml", "include: [faces.yaml, more.yaml]\ncomponents: {a: {front: card}}")
    result = run("build", game)
    assert result.exit_code == 2
    files = [line.split(":")[0] for line in result.stderr.splitlines()]
    assert files == ["faces.yaml", "more.yaml"]
