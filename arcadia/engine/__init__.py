"""What any game by post needs: dice, tables, a world of rows, orders and events. It knows no rule of En Garde!."""
