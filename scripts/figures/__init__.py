"""The parts of study.py and plot_accuracy.py."""
