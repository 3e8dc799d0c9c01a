from characters.petitions import Policy

GAOL, FRONTIER = "gaol", "frontier"
UNPAID_FINE = Policy(
    "unpaid_fine", "If I cannot pay a fine", default=GAOL, choices={GAOL: "Go to gaol", FRONTIER: "Go to the frontier"}
)
