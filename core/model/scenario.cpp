#include "core/model/scenario.h"

#include <algorithm>

namespace sortie {

HouseSettings Scenario::house(HouseId id) const
{
    const HouseSettings* own = houses.find(id);
    return own ? *own : HouseSettings{.id = id};
}

bool Scenario::operator==(const Scenario& other) const = default;

bool hasMisreadUnicode(const Scenario& scenario)
{
    // Texts in a code page are hardly ever valid UTF-8 too, unless they are plain ASCII.
    QByteArrayList texts{scenario.name.bytes, scenario.briefing.bytes};
    for (const Message& message : scenario.messages)
        texts << message.text.bytes;
    const QByteArray all = texts.join(' ');
    return scenario.encoding != Encoding{} && all.isValidUtf8()
           && std::ranges::any_of(all, [](uchar byte) { return byte > 0x7F; });
}

} // namespace sortie
