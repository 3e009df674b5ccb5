#include "core/model/overloaded.h"
#include "editor/forms/form.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QLocale>
#include <QToolButton>

namespace sortie {
namespace {

template <class T>
Binding<T> propertyValueAs(const Rows<Property>& property)
{
    return property.parts([](auto& row) { return std::get_if<T>(&row.value); })
        .bind([](auto& value) -> auto& { return value; });
}

Binding<QString> decimalAsText(const Binding<double>& binding)
{
    return binding.converted(
        [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); },
        [](const QString& text) -> Result<double> {
            bool isNumber = false;
            const double value = text.toDouble(&isNumber);
            if (!isNumber || !qIsFinite(value))
                return Error{Tr::tr("“%1” is not a number such as 0.25.").arg(text)};
            return value;
        });
}

/// Two rows for each property, its name and its value, and a button that adds one.
class PropertiesField : public Form {
public:
    PropertiesField(MapWorkbench& workbench, Binding<Properties> binding)
        : Form(workbench), m_binding(std::move(binding)), m_edit(workbench, Tr::tr("Properties"))
    {
        addHeading(Tr::tr("Custom properties"));
        m_list = &addGroup();
        addHint([this] {
            return m_binding.get()
                       ? QString()
                       : Tr::tr("These differ in their properties. Select fewer to edit them.");
        });
        m_add = actionButton("add", Tr::tr("Add property"), this,
                             [this] { showChoices(m_add, kinds()); });
        m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        showWhen(add({}, m_add), [this] { return m_binding.get().has_value(); });
    }

    void refresh() override
    {
        m_shown = m_binding.get().value_or(Properties{});
        std::vector<size_t> shape;
        for (const Property& property : m_shown)
            shape.push_back(property.value.index());
        if (std::exchange(m_shape, shape) != shape) {
            m_list->clear();
            for (size_t position = 0; position < m_shown.size(); ++position)
                addProperty(position);
            reorderTabStops();
        }
        Form::refresh();
    }

private:
    Result<void> change(Scenario& scenario, const std::function<void(Properties&)>& edit) const
    {
        Properties properties = m_shown;
        edit(properties);
        return m_binding.set(scenario, properties);
    }

    [[nodiscard]] bool isTaken(const Text& name, size_t except) const
    {
        const auto found = std::ranges::find(m_shown, name, &Property::name);
        return found != m_shown.end() && static_cast<size_t>(found - m_shown.begin()) != except;
    }

    Choices kinds()
    {
        Choices list;
        const auto offer = [&](const QString& title, const PropertyValue& value) {
            list.push_back({title, [this, value] { append(value); }});
        };
        const auto offerFirstOf = [&](const QString& title, const auto& rows) {
            if (!rows.isEmpty())
                offer(title, rows.atPosition(0).id);
        };
        offer(Tr::tr("Text"), Text{});
        offer(Tr::tr("Yes or no"), false);
        offer(Tr::tr("Whole number"), std::int64_t{0});
        offer(Tr::tr("Decimal number"), 0.0);
        offer(Tr::tr("Colour"), Colour{0x3E8EF7});
        offerFirstOf(Tr::tr("Object"), document().scenario().objects);
        offerFirstOf(Tr::tr("Region"), document().scenario().regions);
        offerFirstOf(Tr::tr("Waypoint"), document().scenario().waypoints);
        return list;
    }

    void append(const PropertyValue& value)
    {
        Text name{"property"};
        for (int number = 2; isTaken(name, m_shown.size()); ++number)
            name = {"property" + QByteArray::number(number)};
        m_edit.apply([&](Scenario& scenario) {
            return change(scenario, [&](Properties& list) { list.push_back({name, value}); });
        });
    }

    void addProperty(size_t position)
    {
        const Rows<Property> property{
            [this, position] {
                return position < m_shown.size() ? std::vector<const Property*>{&m_shown[position]}
                                                 : std::vector<const Property*>{};
            },
            [this, position](Scenario& scenario, const auto& edit) {
                if (position < m_shown.size())
                    (void)change(scenario, [&](Properties& list) { edit(list[position]); });
            }};
        addName(property, position);
        addValue(property, m_shown[position].value);
    }

    void addName(const Rows<Property>& property, size_t position)
    {
        const Binding<Text> name =
            property.bind(&Property::name)
                .converted(std::identity(), [this, position](const Text& text) -> Result<Text> {
                    if (text.isEmpty() || isTaken(text, position))
                        return Error{Tr::tr("Each property needs a name of its own.")};
                    return text;
                });
        auto* row = new QWidget;
        Field* field = nameField(workbench(), Tr::tr("Property name"), asString(workbench(), name));
        QBoxLayout* line = tightRow(row);
        line->addWidget(field, 1);
        line->addWidget(actionButton("delete", Tr::tr("Remove property"), row,
                                     [this, position] {
                                         m_edit.apply([&](Scenario& scenario) {
                                             return change(scenario, [&](Properties& list) {
                                                 list.erase(
                                                     list.begin()
                                                     + static_cast<std::ptrdiff_t>(position));
                                             });
                                         });
                                     }),
                        0, Qt::AlignTop);
        m_list->add(Tr::tr("Property"), row);
        m_list->onRefresh([field] { field->refresh(); });
    }

    void addValue(const Rows<Property>& property, const PropertyValue& value)
    {
        constexpr std::int64_t mostExact = 1LL << 53;
        const QString label = Tr::tr("Value");
        Form& form = *m_list;
        const auto addReference = [&]<class T>(T, ParameterKind kind) {
            form.addArgument({"", Tr::mark("Value"), kind},
                             asArgument(propertyValueAs<T>(property)));
        };
        std::visit(
            Overloaded{
                [&](const Text&) { form.addText(label, propertyValueAs<Text>(property)); },
                [&](bool) {
                    form.addChoice(label, propertyValueAs<bool>(property),
                                   {{true, Tr::tr("Yes")}, {false, Tr::tr("No")}});
                },
                [&](std::int64_t) {
                    form.addNumber(label, propertyValueAs<std::int64_t>(property),
                                   {-mostExact, mostExact});
                },
                [&](double) {
                    form.add(label, lineField(workbench(), label,
                                              decimalAsText(propertyValueAs<double>(property))));
                },
                [&](Colour) {
                    form.addColour(label, propertyValueAs<Colour>(property).converted(
                                              [](Colour colour) { return std::optional(colour); },
                                              [](std::optional<Colour> colour) {
                                                  return colour.value_or(Colour{});
                                              }));
                },
                [&](ObjectId id) { addReference(id, ParameterKind::Object); },
                [&](RegionId id) { addReference(id, ParameterKind::Region); },
                [&](WaypointId id) { addReference(id, ParameterKind::Waypoint); },
            },
            value);
    }

    Binding<Properties> m_binding;
    FieldEdit m_edit;
    Properties m_shown;
    std::vector<size_t> m_shape; ///< The kind of each value that has rows.
    Form* m_list = nullptr;
    QToolButton* m_add = nullptr;
};

} // namespace

QWidget* Form::addProperties(Binding<Properties> binding)
{
    return add({}, new PropertiesField(m_workbench, std::move(binding)));
}

} // namespace sortie
