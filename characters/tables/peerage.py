from arcadia.engine.ranges import Crowns, Level, Name, StatusPoints
from arcadia.engine.tables import Figures, Table, defaults


class Title(Figures, frozen=True):
    name: Name
    minimum_level: Level
    new_level: Level
    status: StatusPoints
    pension: Crowns


class Peerage(Table, frozen=True):
    #: From the lowest to the highest.
    titles: dict[str, Title]

    def __post_init__(self) -> None:
        """A campaign's own title ranks just above the last that confers no higher a level than it does."""
        ladder = [key for key in self.titles if key in defaults(Peerage)["titles"]]
        for key in sorted(self.titles.keys() - ladder):
            level = self.titles[key].new_level
            below = [at for at, each in enumerate(ladder, 1) if self.titles[each].new_level <= level]
            ladder.insert(max(below, default=0), key)
        for key in ladder:
            self.titles[key] = self.titles.pop(key)
