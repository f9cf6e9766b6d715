"""The GM table's screens: checks and sheets, with the GM's word for the world.

session                what lies under the others
home, world            the survivors; the GM's menu
seat, traits, pack     one survivor's sheet, the lists behind it, and their items
call                   naming a check
read_encounter         an encounter to read out
"""
