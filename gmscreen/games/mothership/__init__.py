"""Mothership: d100 checks, Stress and Panic, Wounds and Death Saves."""
