#include "editor/widgets/coloured_text.h"

#include "core/rules/scan/text_colours.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/small_widgets.h"

#include <QToolButton>

namespace sortie {

QString colouredHtml(const QString& text)
{
    const Colour usual = *textCodes().front().colour;
    QString html;
    for (const ColouredLine& line : colouredLines(text)) {
        html += QString(R"(<p align="%1" style="margin:0; white-space:pre-wrap">)")
                    .arg(line.alignment == Qt::AlignLeft    ? "left"
                         : line.alignment == Qt::AlignRight ? "right"
                                                            : "center");
        for (const ColouredRun& run : line.runs) {
            html += QString(R"(<span style="color:%1">%2</span>)")
                        .arg(run.isHidden ? "transparent"
                                          : QColor(run.colour.value_or(usual).rgb).name(),
                             run.text.toHtmlEscaped());
        }
        html += line.runs.empty() ? "&nbsp;</p>" : "</p>";
    }
    return html;
}

ColouredLabel::ColouredLabel(const QString& name, QWidget* parent) : QLabel(parent)
{
    wrapPlainText(*this);
    setTextFormat(Qt::RichText);
    setAccessibleName(name);
    setAlignment(Qt::AlignTop);
    setMargin(6);
    setAutoFillBackground(true);
    QPalette dark = palette();
    dark.setColor(QPalette::Window, QColor(14, 17, 22));
    setPalette(dark);
}

void ColouredLabel::showText(const QString& text)
{
    constexpr qsizetype longest = 4000;
    setText(colouredHtml(text.left(longest)));
}

QToolButton* textCodeButton(QWidget* parent, std::function<void(QChar)> insert)
{
    QToolButton* button = iconButton("brush", Tr::tr("Text colour"));
    button->setParent(parent);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, [button, insert = std::move(insert)] {
        Choices list;
        for (const TextCode& each : textCodes()) {
            const QChar code = QChar::fromLatin1(each.code);
            list.push_back({.text = each.title.text(),
                            .choose = [insert, code] { insert(code); },
                            .detail = withCodeTags(code),
                            .icon = each.colour ? swatchIcon(each.colour->rgb) : QIcon()});
        }
        showChoices(button, std::move(list));
    });
    return button;
}

QTextCharFormat formatOfCode(QChar code)
{
    const QColor patch(colourOfCode(code).value_or(Colour{0x50565f}).rgb);
    QTextCharFormat format;
    format.setBackground(patch);
    format.setForeground(qGray(patch.rgb()) > 128 ? Qt::black : Qt::white);
    return format;
}

} // namespace sortie
