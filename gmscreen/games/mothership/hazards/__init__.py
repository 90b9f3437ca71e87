"""Mothership's kinds of hazard."""

from gmscreen.games.mothership.hazards import air, corrosive, radiation, temperature

KINDS = {
    "radiation": radiation.Radiation(),
    "toxic": air.KINDS["toxic"],
    "corrosive": corrosive.Corrosive(),
    "vacuum": air.KINDS["vacuum"],
    "temperature": temperature.Temperature(),
}
PROCEDURES = radiation.PROCEDURES | air.PROCEDURES
