#pragma once

namespace sortie {

class PlayMode;

/// Dialogues and shops over the canvas, the hero's figures, and walking by keys and clicks.
void addHeroPlay(PlayMode& play);

/// Regions with who is inside, noises, the hero's route and what each battle would cost.
void addStoryMarks(PlayMode& play);

} // namespace sortie
