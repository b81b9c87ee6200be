"""What a class does with cards. An activity sees a card only through `figures.card.Card`."""
