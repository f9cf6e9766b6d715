from tests.scenes.survival.reckless.test_rows import build_everything


def test_four_build_every_upgrade_with_every_goal_on_the_way():
    build_everything(4)
