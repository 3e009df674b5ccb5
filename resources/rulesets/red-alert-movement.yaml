# Figures that are built into the game, so that no RULES.INI can change them.
