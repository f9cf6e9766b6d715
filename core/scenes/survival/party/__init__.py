"""The screens that a party adds to a campaign. Solo play never loads them.

session, handover       who holds the handheld, and passing it on
naming                  whom each event is about
roster, faces           the survivors side by side, and how each is shown
turns, give             passing the turn; trading
check, helpers, assist  the check with an Assist: who helps, and with what
"""
