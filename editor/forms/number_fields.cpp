#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/value_fields.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QWheelEvent>

#include <cmath>

namespace sortie {
namespace {

/// Whole numbers, held in a double because the games' counts exceed an int.
class WholeNumberBox : public QDoubleSpinBox {
public:
    WholeNumberBox()
    {
        setDecimals(0);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    using QDoubleSpinBox::lineEdit;

    /// What shows under the box while there is nothing more pressing.
    [[nodiscard]] virtual QString hint() const { return {}; }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (hasFocus())
            QDoubleSpinBox::wheelEvent(event);
        else
            event->ignore();
    }
};

/// What a bare number counts, and the words that say so.
struct BareUnit {
    int milliseconds;
    QString hint;
};

/// The unit of the game's own editors, which is the one that the file counts in; or else seconds.
BareUnit bareUnitFor(int millisecondsPerUnit)
{
    if (millisecondsPerUnit == 1)
        return {1, Tr::tr("A bare number is milliseconds. Or type 2s or 1:30.")};
    if (millisecondsPerUnit == 6000)
        return {6000, Tr::tr("A bare number is tenths of a minute. Or type 90s or 1:30.")};
    return {1000, Tr::tr("A bare number is seconds. Or type 1:30.")};
}

/// "15", "90s", "84ms", "1.5", "1:30", "1:30.5" or "1:02:03" as milliseconds.
std::optional<std::int64_t> typedMilliseconds(const QString& text, int bareUnit)
{
    static const QRegularExpression count(R"(^(-?\d{1,10}) ?(ms)?$)");
    static const QRegularExpression clock(R"(^(-?(\d{1,6}:){0,2}\d{1,9}(\.\d{1,3})?) ?s?$)");
    const QString trimmed = text.trimmed();
    if (const QRegularExpressionMatch whole = count.match(trimmed); whole.hasMatch())
        return whole.captured(1).toLongLong() * (whole.hasCaptured(2) ? 1 : bareUnit);
    const QRegularExpressionMatch time = clock.match(trimmed);
    if (!time.hasMatch())
        return std::nullopt;
    double seconds = 0;
    for (const QString& part : time.captured(1).split(':'))
        seconds = seconds * 60 + std::abs(part.toDouble());
    return std::llround(seconds * (trimmed.startsWith('-') ? -1000 : 1000));
}

class ClockBox : public WholeNumberBox {
public:
    explicit ClockBox(int millisecondsPerUnit)
        : m_unit(millisecondsPerUnit), m_bare(bareUnitFor(millisecondsPerUnit))
    {
    }

    [[nodiscard]] QString hint() const override { return m_bare.hint; }

    [[nodiscard]] QString textFromValue(double units) const override
    {
        return clockText(std::llround(units) * m_unit);
    }

    [[nodiscard]] double valueFromText(const QString& text) const override
    {
        const auto typed = typedMilliseconds(text, m_bare.milliseconds);
        return typed ? std::round(static_cast<double>(*typed) / m_unit) : value();
    }

    QValidator::State validate(QString& text, int&) const override
    {
        static const QRegularExpression stray("[^-0-9:. ms]");
        if (text.contains(stray))
            return QValidator::Invalid;
        const double units = valueFromText(text);
        const bool fits = typedMilliseconds(text, m_bare.milliseconds) && units >= minimum()
                          && units <= maximum();
        return fits ? QValidator::Acceptable : QValidator::Intermediate;
    }

    void fixup(QString&) const override {}

    /// Empty unless that text falls between two of the game's steps.
    [[nodiscard]] QString roundingOf(const QString& text) const
    {
        const auto typed = typedMilliseconds(text, m_bare.milliseconds);
        if (!typed || *typed % m_unit == 0)
            return {};
        return Tr::tr("%1 becomes %2: the game counts in steps of %3 s.")
            .arg(clockText(*typed), textFromValue(valueFromText(text)),
                 QString::number(m_unit / 1000.0));
    }

private:
    int m_unit;
    BareUnit m_bare;
};

class NumberField : public Field {
public:
    NumberField(MapWorkbench& workbench, const QString& label, Binding<std::int64_t> binding,
                const NumberRange& range, WholeNumberBox* box)
        : m_binding(std::move(binding)), m_range(range), m_edit(workbench, label), m_box(box)
    {
        box->setAccessibleName(label);
        box->setSuffix(range.suffix);
        box->setSingleStep(static_cast<double>(range.step));
        box->setSpecialValueText(range.minimumText);
        QBoxLayout* column = tightColumn(this);
        column->addWidget(box);
        column->addWidget(m_hint);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this](double value) { store(value); });
        connect(box, &QDoubleSpinBox::editingFinished, this, [this] { finish(); });
        connect(box->lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) {
            // Mixed values hide a number, and typing that one would not count as a change.
            if (!m_known && m_box->hasAcceptableInput())
                store(m_box->valueFromText(text));
        });
    }

    void showHint(const QString& text) { m_hint->showHint(text.isEmpty() ? m_box->hint() : text); }

    void refresh() override
    {
        if (const QString usual = m_range.usual ? Tr::tr("Default (%1)").arg(m_range.usual()) : "";
            !usual.isEmpty() && usual != m_box->specialValueText())
            m_box->setSpecialValueText(usual);
        const std::optional<std::int64_t> value = m_binding.get();
        const bool same = std::exchange(m_known, value) == value;
        if ((same && value) || m_edit.isApplying())
            return;
        m_edit.finish();
        showHint({});
        showKnown();
    }

private:
    void showKnown()
    {
        const QSignalBlocker quiet(m_box);
        const std::int64_t shown = m_known.value_or(m_range.minimum);
        m_box->setRange(static_cast<double>(std::min(m_range.minimum, shown)),
                        static_cast<double>(std::max(m_range.maximum, shown)));
        m_box->setValue(static_cast<double>(shown));
        if (!m_known)
            m_box->lineEdit()->clear();
    }

    void store(double value)
    {
        const Result<void> done = m_edit.applyInRun(
            [&](Scenario& scenario) { return m_binding.set(scenario, std::llround(value)); });
        if (!done)
            m_hint->showError(done.error().message);
    }

    void finish()
    {
        m_edit.finish();
        showKnown();
    }

    Binding<std::int64_t> m_binding;
    NumberRange m_range;
    FieldEdit m_edit;
    WholeNumberBox* m_box;
    HintLabel* m_hint = new HintLabel(this);
    std::optional<std::int64_t> m_known;
};

} // namespace

Field* numberField(MapWorkbench& workbench, const QString& label, Binding<std::int64_t> binding,
                   const NumberRange& range)
{
    return new NumberField(workbench, label, std::move(binding), range, new WholeNumberBox);
}

Field* timeField(MapWorkbench& workbench, const QString& label, Binding<std::int64_t> binding,
                 const NumberRange& range, int millisecondsPerUnit)
{
    auto* box = new ClockBox(millisecondsPerUnit);
    box->setToolTip(box->hint());
    auto* field = new NumberField(workbench, label, std::move(binding), range, box);
    QObject::connect(box->lineEdit(), &QLineEdit::textEdited, field,
                     [=](const QString& text) { field->showHint(box->roundingOf(text)); });
    return field;
}

} // namespace sortie
