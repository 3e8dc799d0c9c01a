from characters.petitions import Policy

SHIRK = Policy("shirk", "Shirk the duties that my weeks leave short, and bear the penalty", default=False)
