#include "editor/games/starcraft/briefing/briefing_preview.h"

#include "core/rules/scan/text_colours.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/render/renderer.h"
#include "editor/widgets/coloured_text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

#include <climits>

namespace sortie {
namespace {

constexpr QSize portraitSize{64, 64};

/// A unit's picture over its name, in a frame that is lit while it talks.
QPixmap portraitOf(Document& document, const ObjectType* type, bool talks, const QWidget& holder)
{
    const double density = holder.devicePixelRatioF();
    QPixmap picture(portraitSize * density);
    picture.setDevicePixelRatio(density);
    picture.fill(QColor(14, 17, 22));
    QPainter painter(&picture);
    const QRect whole({}, portraitSize);
    if (type) {
        const QRect face(10, 4, 44, 44);
        QImage image = document.renderer().typeThumbnail(*type, document.scenario().settings.player,
                                                         face.size() * density);
        image.setDevicePixelRatio(density);
        painter.drawImage(
            QRectF(face).center() - QRectF({}, image.deviceIndependentSize()).center(), image);
        QFont small = holder.font();
        small.setPointSizeF(small.pointSizeF() * 0.8);
        painter.setFont(small);
        painter.setPen(QColor(textCodes().front().colour->rgb));
        painter.drawText(
            whole.adjusted(2, 0, -2, -2), Qt::AlignHCenter | Qt::AlignBottom,
            painter.fontMetrics().elidedText(type->title(), Qt::ElideRight, whole.width() - 4));
    }
    painter.setPen(talks ? QPen(QColor(16, 252, 24), 4) : QPen(QColor(70, 78, 92), 2));
    painter.drawRect(whole);
    return picture;
}

} // namespace

BriefingPreview::BriefingPreview(MapWorkbench& workbench, Rows<BriefingTrigger> briefing)
    : m_workbench(workbench), m_briefing(std::move(briefing)),
      m_text(new ColouredLabel(Tr::tr("Briefing text"))),
      m_objectives(new ColouredLabel(Tr::tr("Objectives"))),
      m_play(actionButton("play", Tr::tr("Play the briefing"), this,
                          [this] { setPlaying(!m_timer.isActive()); })),
      m_position(new QSlider(Qt::Horizontal)), m_caption(faintLabel())
{
    QBoxLayout* faces = tightRow();
    faces->setSpacing(2);
    for (int slot = 0; QLabel * &portrait : m_portraits) {
        portrait = plainLabel();
        portrait->setAccessibleName(Tr::tr("Portrait in slot %1").arg(slot++));
        portrait->setAlignment(Qt::AlignCenter);
        portrait->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        faces->addWidget(portrait, 1);
    }
    m_text->setMinimumHeight(fontMetrics().height() * 4);
    m_position->setAccessibleName(Tr::tr("Action shown"));
    m_position->setPageStep(1);
    m_caption->setAccessibleName(Tr::tr("Place in the briefing"));
    wrapPlainText(*m_caption);

    QBoxLayout* controls = tightRow();
    controls->addWidget(m_play);
    controls->addWidget(m_position, 1);
    QBoxLayout* column = tightColumn(this);
    column->setSpacing(3);
    // First, so that they stay under the mouse while the texts change their height.
    column->addLayout(controls);
    column->addWidget(m_caption);
    column->addLayout(faces);
    column->addWidget(m_text);
    column->addWidget(m_objectives);

    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &BriefingPreview::goOn);
    connect(m_position, &QSlider::valueChanged, this, &BriefingPreview::showScene);
    connect(m_position, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
}

void BriefingPreview::refresh()
{
    const BriefingTrigger* briefing = m_briefing.only();
    const auto before =
        std::exchange(m_scenes, starcraft::scenesOf(briefing ? *briefing : BriefingTrigger{}));
    m_position->setMaximum(std::max(0, static_cast<int>(m_scenes.size()) - 1));
    if (m_scenes != before) {
        setPlaying(false);
        // A briefing opens on what players first have the time to see.
        const auto shown = before.empty()
                               ? std::ranges::find_if(m_scenes, &starcraft::BriefingScene::duration)
                               : std::ranges::mismatch(m_scenes, before).in1;
        m_position->setValue(static_cast<int>(shown - m_scenes.begin()));
    }
    m_play->setEnabled(!m_scenes.empty());
    showScene();
}

void BriefingPreview::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

void BriefingPreview::setPlaying(bool playing)
{
    m_timer.stop();
    m_play->setIcon(icon(playing ? "pause" : "play"));
    if (!playing || m_scenes.empty())
        return;
    if (m_position->value() == m_position->maximum())
        m_position->setValue(0);
    m_timer.start(
        static_cast<int>(std::min<std::int64_t>(m_scenes[m_position->value()].duration, INT_MAX)));
}

void BriefingPreview::goOn()
{
    m_position->setValue(m_position->value() + 1);
    setPlaying(m_position->value() < m_position->maximum());
}

void BriefingPreview::showScene()
{
    Document* document = m_workbench.document();
    if (!document)
        return;
    const Scenario& map = document->scenario();
    const starcraft::BriefingScene scene =
        m_scenes.empty() ? starcraft::BriefingScene{} : m_scenes[m_position->value()];
    for (int slot = 0; slot < starcraft::portraitSlotCount; ++slot) {
        const std::optional<TypeName>& name = scene.portraits[slot];
        const ObjectType* type = name ? document->rules().findType(*name) : nullptr;
        m_portraits[slot]->setPixmap(portraitOf(*document, type, scene.speaker == slot, *this));
        m_portraits[slot]->setAccessibleDescription(type ? type->title() : QString());
        m_portraits[slot]->setToolTip(type ? plainToolTip(type->title()) : QString());
    }
    m_text->showText(asDisplayed(map, map.shown(scene.text)));
    m_objectives->showText(Tr::tr("Objectives:") + '\n'
                           + asDisplayed(map, map.shown(scene.objectives)));
    m_objectives->setVisible(!scene.objectives.isEmpty());

    QString caption = m_scenes.empty()
                          ? Tr::tr("Add an action to see it here.")
                          : Tr::tr("Action %1, at %2 of %3")
                                .arg(QString::number(scene.action + 1), clockText(scene.start),
                                     clockText(m_scenes.back().start + m_scenes.back().duration));
    if (!scene.sound.isEmpty())
        caption += " · " + Tr::tr("Sound: %1").arg(map.shown(scene.sound).section('\\', -1));
    m_caption->setText(caption);
}

} // namespace sortie
