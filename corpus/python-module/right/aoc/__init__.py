"""Advent of Code solutions."""
