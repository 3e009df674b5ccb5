#pragma once

#include "core/games/starcraft/part/briefing_scenes.h"
#include "editor/forms/field.h"

#include <QTimer>

class QLabel;
class QSlider;
class QToolButton;

namespace sortie {

class ColouredLabel;

/// Shows a briefing as its players see it, action by action or in real time. After an edit it shows
/// the first action that the edit changed.
class BriefingPreview : public Field {
public:
    BriefingPreview(MapWorkbench& workbench, Rows<BriefingTrigger> briefing);

    void refresh() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool playing);
    void goOn();
    void showScene();

    MapWorkbench& m_workbench;
    Rows<BriefingTrigger> m_briefing;
    std::vector<starcraft::BriefingScene> m_scenes;
    std::array<QLabel*, starcraft::portraitSlotCount> m_portraits{};
    ColouredLabel* m_text;
    ColouredLabel* m_objectives;
    QToolButton* m_play;
    QSlider* m_position;
    QLabel* m_caption;
    QTimer m_timer;
};

} // namespace sortie
