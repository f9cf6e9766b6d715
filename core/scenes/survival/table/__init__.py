"""The GM table's screens: checks and sheets, with the GM's word for the world.

session                what lies under the others
home, world            the survivors; the GM's menu
seat, pack, create     one survivor's sheet, their items, and a new survivor
call, check            naming a check, and making it
read_encounter         an encounter to read out
"""
