# ChaseLab's export writes this file anew each time. It tells a ChaseWorld what goes with $(scenario).
extends RefCounted

## The file that the export was made from. A game that runs from the editor follows it.
const SOURCE: String = $(source)
## The scene of each group, by its name.
const SCENES: Dictionary = {
	$(scenes)
}
