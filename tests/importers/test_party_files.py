"""Parties and encounters in TOML and CSV."""

import re

import pytest
from support.night import assert_fields
from support.prep_files import sample, written

TOML = sample("party.toml")
CSV = sample("party.csv")
ZOE = {
    "side": "pc",
    "class": "marine",
    "strength": 40,
    "combat": 45,
    "health": 15,
    "max_health": 15,
    "max_wounds": 3,
    "stress": 4,
}

TOML_FORMS = {
    "as it is": TOML,
    "BOM and CRLF": "\ufeff" + TOML.replace("\n", "\r\n"),
    "capitals": TOML.upper().replace("TRUE", "true").replace("ZOË", "Zoë").replace("DRONE", "Drone"),
    "spaced keys": TOML.replace("max_wounds", '"Max Wounds"'),
    "numbers as strings": re.sub(r"= (\d+)", r'= "\1"', TOML),
    "yes for true": TOML.replace("true", '"Yes"'),
}


@pytest.mark.parametrize("form", TOML_FORMS)
def test_an_encounter_brings_counts_hidden_foes_clocks_and_hazards(night, form):
    game = night("mothership", written("party.toml", TOML_FORMS[form]))
    assert_fields(game["Zoë"], ZOE)
    assert game["Zoë"]["skill"] == {"firearms": "expert"}
    assert_fields(game["Drone 2"], {"side": "foe", "hidden": True, "combat": 30, "health": 8, "speed": None})
    assert game.json["hazards"][0]["inside"] == ["Zoë", "Drone 1", "Drone 2"]
    game.play("round")
    assert list(game.clocks.values()) == [1]
    assert game["Zoë"]["strength"] == 39


CSV_FORMS = {
    "as it is": CSV,
    "BOM and CRLF": "\ufeff" + CSV.replace("\n", "\r\n"),
    "titles": CSV.replace("name,class", " Character Name , CLASS").replace("max_wounds", "Max Wounds"),
    "semicolons": CSV.replace(",", ";"),
    "semicolons, by Excel": "sep=;\n" + CSV.replace(",", ";"),
    "tabs": re.sub(",(?! )", "\t", CSV),
    "empty rows": CSV.replace("\n", "\n,,,,,,,\n\n"),
    "a title": "The crew, as of Friday\n\n" + CSV,
    "a title with a cell called Name": "Name,Deck Nine\n\n" + CSV,
    "an empty first column": "".join(f",{line}\n" for line in CSV.splitlines()),
    "decimals": CSV.replace("40,45", '40.0,"45"'),
    "copied from a chat": f"```csv\n{CSV}```\n",
    "a total": CSV + "Total,,70,80,27,5,13,\n",
}


@pytest.mark.parametrize("form", CSV_FORMS)
def test_a_spreadsheet_brings_a_party(night, form):
    game = night("mothership", written("party.csv", CSV_FORMS[form]))
    assert game.session.state.names == ["Zoë", "O'Neil"]
    assert_fields(game["Zoë"], ZOE)
    assert game["Zoë"]["skill"] == {"firearms": "expert", "zero-g": "trained"}
    assert game["O'Neil"]["skill"] == {"piloting": "trained"}


def test_a_blank_cell_is_missing_and_a_fraction_is_now_and_most(night):
    game = night("mothership", written("p.csv", "Name,Speed,Health,Wounds\nIlse,,7/11,1/3\n"))
    assert_fields(game["Ilse"], {"speed": None, "health": 7, "max_health": 11, "wounds": 1, "max_wounds": 3})


def test_a_name_is_never_taken_for_an_empty_cell(night):
    game = night("mothership", written("p.csv", "Name,Class,Speed\nNull,-,n/a\nNa,,\n"))
    assert game.session.state.names == ["Null", "Na"]
    assert_fields(game["Null"], {"class": None, "speed": None})


def test_a_spreadsheet_brings_a_wanderstar_party(night):
    text = "Name,Strength,DEX,Momentum,Worn,Sealed,Skills\nBram,Advantaged,dis,2,10,x,Ranged (Experienced)\n"
    game = night("wanderstar", written("p.csv", text))
    assert_fields(game["Bram"], {"str": "adv", "dex": "dis", "momentum": 2, "worn": 10, "sealed": True})
    assert game["Bram"]["skill"] == {"ranged": "experienced"}


def test_a_load_says_what_came_in_and_what_is_no_field(night):
    told = night("mothership").play(written("p.csv", "Name,Speed,Shoe size\nIlse,30,38\n"))
    for part in ("p.csv", "Ilse", "kept as your own: Shoe size"):
        assert part in told


def test_a_load_joins_the_fight_and_one_undo_takes_it_out(night):
    game = night("mothership", "pc Ilse speed=30", "foe Drone health=5", "fight", "@ 05", "next")
    before = game.session.state
    game.play(written("party.toml", TOML))
    assert game.session.state.names == ["Ilse", "Drone", "Zoë", "Drone 2", "Drone 3"]
    assert game.turn == (1, "Drone")
    assert game.due == [("Zoë", "initiative")]
    assert game["Drone"]["health"] == 5
    assert "Drone 3" in game.json["order"]
    assert game.json["hazards"][0]["inside"] == ["Zoë", "Drone 2", "Drone 3"]
    game.play("undo")
    assert game.session.state == before


def test_a_pc_who_is_here_is_neither_doubled_nor_overwritten(night):
    game = night("mothership", "pc ZOË stress=11")
    assert re.search("Already here.*Zoë", game.play(written("party.csv", CSV)))
    assert game.session.state.names == ["ZOË", "O'Neil"]
    assert game["ZOË"]["stress"] == 11


def test_namesakes_in_two_entries_all_enter_a_hazard(night):
    text = '[[foes]]\nname="Rat"\ncount=2\n[[foes]]\nname="Rat"\n[[hazards]]\nname="L"\nkind="vacuum"\ninside="Rat"'
    assert night("mothership", written("p.toml", text)).json["hazards"][0]["inside"] == [
        "Rat 1",
        "Rat 2",
        "Rat 3",
    ]


@pytest.mark.parametrize(
    ("pack", "name", "text", "message"),
    [
        (
            "mothership",
            "p.toml",
            TOML.replace("health = 8", 'health = "x"'),
            "line 20: Health is a whole number",
        ),
        (
            "mothership",
            "p.toml",
            TOML.replace("combat = 30", "combta = 30"),
            "line 19: .*Did you mean combat",
        ),
        ("mothership", "p.toml", TOML.replace("size = 6", "size ="), "line 24: this is not valid TOML"),
        ("mothership", "p.toml", TOML.replace("size = 6", 'size = 6\nstarts = "Fog"'), "line 25: .*Fog"),
        (
            "mothership",
            "p.toml",
            TOML.replace("stress", "Health"),
            "line (9|11): health and Health are the same thing",
        ),
        ("mothership", "p.toml", TOML.replace("stress", "hp"), "line 11: .*given twice"),
        ("mothership", "p.toml", TOML.replace("[[clocks]]", "[[clcks]]"), "line 22: .*Did you mean clocks"),
        ("mothership", "p.toml", "format = 3\n" + TOML, "newer gmscreen"),
        ("mothership", "p.toml", "", "is empty"),
        ("mothership", "p.csv", "Name,Speed\n", "no combatants"),
        ("wanderstar", "p.csv", "Name,Str,Dex\nBram,+,-\n", "line 2: a dash for Dex could be dis"),
        ("mothership", "p.csv", CSV.replace("12,2", "12.5,2"), "line 3: Health is a whole number"),
        ("mothership", "p.csv", CSV.replace("O'Neil", "zoë"), "line 3: .*more than once"),
        ("mothership", "p.csv", CSV.replace("O'Neil", ""), "line 3: .*no name"),
        ("mothership", "p.csv", CSV.replace("Piloting trained", "a,b"), "line 3: this row has 9 cells"),
        ("mothership", "p.csv", CSV.replace("stress", "Health"), "line 1: two columns"),
        ("mothership", "p.csv", "Name,Ilse,Vance\nSpeed,30,40\n", "line 2: Speed is a field"),
        ("mothership", "p.csv", "Name,Str,Strength\nIlse,30,31\n", "line 2: .*twice"),
        ("mothership", "p.csv", "Name,Character\nSam,Ilse\n", "line 2: Sam and Ilse could each be the name"),
        ("mothership", "p.csv", b"Name\n\x81\x8d", "is not text in UTF-8"),
        ("mothership", "p.csv", "Name,Health\nIlse,15-Sep\n", "line 2: Health: 15-Sep is a date.*9/15"),
        ("mothership", "p.csv", "Name,Wounds\nIlse,1/3/2026\n", "line 2: Wounds: 1/3/2026 is a date"),
        ("mothership", "p.xlsx", b"PK", "could not be read as a workbook"),
        ("mothership", "p.txt", r"{\rtf1\ansi Name}", r"is rich text \(RTF\)"),
        ("mothership", "p.numbers", b"PK", "Export it from Numbers"),
        ("mothership", "p.csv", "Name,Momentum\nBram,3\n", "line 2: Momentum belongs to Wanderstar"),
        (
            "mothership",
            "p.toml",
            '[[combatants]]\nname="B"\ndex="adv"\nworn=4\n',
            "line 3: dex belongs to Wanderstar",
        ),
        ("wanderstar", "p.toml", TOML, "line 1: this file is for mothership"),
        ("wanderstar", "p.toml", TOML.partition("\n")[2], "line [0-9]+: .* belongs to Mothership"),
        ("wanderstar", "p.csv", CSV, "line 2: .* belongs to Mothership"),
        ("wanderstar", "p.txt", sample("blocks.txt"), "line 1: .*for Mothership"),
        ("wanderstar", "p.json", sample("foundry.json"), "line 1: .*for Mothership"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_is_refused_whole_with_file_line_and_cause(night, pack, name, text, message):
    assert re.match(f"{name}.*{message}", night(pack).refusal(written(name, text)))


TOO_MUCH = {
    "bytes.toml": lambda: "#" * 2_000_001,
    "lines.txt": lambda: "Rat [C:1]\n" + "prose\n" * 20_000,
    "count.toml": lambda: '[[foes]]\nname = "Rat"\ncount = 999999999',
    "foes.toml": lambda: '[[foes]]\nname = "Rat"\n' * 201,
    "clocks.toml": lambda: "".join(f'[[clocks]]\nname = "C{n}"\nsize = 4\n' for n in range(101)),
    "keys.toml": lambda: '[[foes]]\nname = "Rat"\n' + "".join(f"k{n} = 1\n" for n in range(201)),
    "rows.csv": lambda: "Name\n" + "".join(f"P{n}\n" for n in range(201)),
    "columns.csv": lambda: "Name," + ",".join(f"c{n}" for n in range(100_000)),
    "cell.csv": lambda: 'Name,Skills\nIlse,"' + "a," * 50_000 + '"',
    "block.txt": lambda: "Rat [C:1 " + "9" * 1_000_000 + "]",
    "unclosed.txt": lambda: "Rat [C:1\n" + "some more prose\n" * 19_000,
    "blocks.txt": lambda: "Rat [C:1]\n" * 201,
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_with_the_limit(night, name):
    message = night("mothership").refusal(written(name, TOO_MUCH[name]()))
    assert re.match(rf"{name}.*(limit is|at most|1 to) [0-9]", message)


def test_a_file_at_the_limit_loads(night):
    game = night("mothership", written("p.csv", "Name\n" + "".join(f"P{n}\n" for n in range(200))))
    assert len(game.session.state.names) == 200


def test_a_flood_of_remarks_is_counted_rather_than_logged(night):
    told = night("mothership").play(
        written("m.txt", "".join(f"Prose {n}\n" for n in range(500)) + "Rat [C:1]")
    )
    assert "Prose 39" in told
    assert "Prose 40" not in told
    assert "460 more" in told


@pytest.mark.parametrize("typed", ["my crew.csv", '"my crew.csv"', "'my crew.csv'", r"my\ crew.csv"])
def test_a_path_with_a_space_loads_as_typed_or_dropped_on_the_terminal(night, typed):
    written("my crew.csv", CSV)
    assert night("mothership", f"load {typed}").session.state.names == ["Zoë", "O'Neil"]


def test_a_wounds_column_that_must_be_the_maximum_is_refused(night):
    load = written("party.csv", "Name,Class,Health,Wounds\nIlse,scientist,9,1\nOkoro,marine,15,3\n")
    refusal = night("mothership").refusal(load)
    assert "party.csv, line 3" in refusal
    assert "Max Wounds" in refusal


@pytest.mark.parametrize("vest", ["flak vest (+2 armor, worn)", "flak vest (worn, armor 2)", "flak vest +2"])
def test_armor_in_a_wanderers_gear_is_worn_however_its_points_are_written(night, vest):
    game = night("wanderstar", written("p.csv", f'Name,Gear\nAce,"{vest}; rope (2)"\n'))
    assert (game["Ace"]["armor"], game["Ace"]["gear"]) == (5, {"rope": 2})


@pytest.mark.parametrize("cell", ["flak vest +2", "flak vest 2", "Flak vest (2)"])
def test_a_garment_in_the_armor_column_is_worn(cell, night, tmp_path):
    (tmp_path / "party.csv").write_text(f"Name,Armor\nTeo,{cell}\n")
    assert night("wanderstar", "load party.csv")["Teo"]["armor"] == 3 + 2


def test_columns_may_name_the_characteristics_that_are_tilted(night, tmp_path):
    (tmp_path / "party.csv").write_text('Name,Advantage,Disadvantage\nTeo,"Dex, Intellect",End\n')
    teo = night("wanderstar", "load party.csv")["Teo"]
    assert [teo[key] for key in ("dex", "int", "end")] == ["adv", "adv", "dis"]
