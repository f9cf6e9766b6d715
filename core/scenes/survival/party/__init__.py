"""The screens that a party adds to a campaign. Solo play never loads them."""
