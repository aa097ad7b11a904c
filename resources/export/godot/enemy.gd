# This file is yours. Exporting again leaves it alone.
class_name $(Name)Enemy
extends "$(stem)_settings.gd"
