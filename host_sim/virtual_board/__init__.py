"""The virtual board: the real firmware and display driver, run against modelled hardware."""
