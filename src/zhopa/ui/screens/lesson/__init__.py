"""The lesson: four prepared deals against a teacher."""
