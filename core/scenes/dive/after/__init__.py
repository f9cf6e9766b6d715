"""The screens after a dive.

ending   won or lost
audit    reviews the moves
debrief  the score and the verdict
replay   the dive again, face up
"""
