// Through Expat, which hands over the spelling of each part and is several times as fast as Qt.

#include "core/games/own_game/tmx/tiled_map.h"
#include "core/model/tr.h"

#include <expat.h>

#include <cstring>
#include <span>

namespace sortie::tiled {

class XmlParser {
public:
    explicit XmlParser(Document::Use use) : m_keepsSpelling(use == Document::Use::Changing) {}

    Document parse(const QByteArray& bytes)
    {
        XML_Parser parser = m_parser.get();
        XML_SetUserData(parser, this);
        XML_SetElementHandler(parser, call<&XmlParser::start>, call<&XmlParser::end>);
        XML_SetCharacterDataHandler(parser, call<&XmlParser::addText>);
        if (m_keepsSpelling)
            XML_SetDefaultHandlerExpand(parser, call<&XmlParser::addMarkup>);
        XML_SetXmlDeclHandler(parser, call<&XmlParser::declare>);
        XML_SetEntityDeclHandler(parser, [](void* self, const char*, int, const char*, int,
                                            const char*, const char*, const char*, const char*) {
            static_cast<XmlParser*>(self)->refuse(Tr::tr("Tiled's files define no entities."));
        });
        if (bytes.startsWith("\xEF\xBB\xBF"))
            m_markup = "\xEF\xBB\xBF";
        m_bytes = bytes;
        if (XML_Parse(parser, bytes.constData(), static_cast<int>(bytes.size()), XML_TRUE)
            != XML_STATUS_OK) {
            refuse(Tr::tr("This is not sound XML: %1.")
                       .arg(XML_ErrorString(XML_GetErrorCode(parser))));
            throw Fault(m_refusal.value());
        }
        const qsizetype firstEnd = bytes.indexOf('\n');
        return {std::move(m_top.children.at(0)), std::move(m_markup),
                firstEnd > 0 && bytes[firstEnd - 1] == '\r' ? "\r\n" : "\n"};
    }

private:
    static constexpr int maxElements = 2'000'000;

    template <auto member, class... Arguments>
    static void call(void* self, Arguments... arguments)
    {
        if (auto* parser = static_cast<XmlParser*>(self); !parser->m_refusal)
            (parser->*member)(arguments...);
    }

    /// PERF: Expat's own count took a tenth of the time.
    int line()
    {
        const qsizetype index = std::clamp<qsizetype>(XML_GetCurrentByteIndex(m_parser.get()),
                                                      m_counted, m_bytes.size());
        m_line += static_cast<int>(m_bytes.sliced(m_counted, index - m_counted).count('\n'));
        m_counted = index;
        return m_line;
    }

    void refuse(const QString& message)
    {
        if (!m_refusal)
            m_refusal = {message, line(),
                         static_cast<int>(XML_GetCurrentColumnNumber(m_parser.get())) + 1};
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    void addMarkup(const char* text, int size) { m_markup.append(text, size); }

    /// A copy, so that the buffer is allocated once.
    std::string takeMarkup()
    {
        std::string markup = m_markup;
        m_markup.clear();
        return markup;
    }

    void declare(const char* /*version*/, const char* encoding, int /*standalone*/)
    {
        if (encoding && qstricmp(encoding, "UTF-8") != 0)
            m_markup = R"(<?xml version="1.0" encoding="UTF-8"?>)";
        else
            XML_DefaultCurrent(m_parser.get());
    }

    void addText(const char* text, int size)
    {
        m_text.append(text, size);
        XML_DefaultCurrent(m_parser.get());
    }

    /// A layer may have a million of these, so they are no elements of their own.
    void addTile(const char** attributes)
    {
        ++m_depthInTile;
        const bool hasGid = attributes[0] && qstrcmp(attributes[0], "gid") == 0;
        m_text.append(hasGid ? attributes[1] : "0") += ',';
        XML_DefaultCurrent(m_parser.get());
    }

    void start(const char* name, const char** attributes)
    {
        Element& parent = *m_open.back();
        if (m_depthInTile > 0
            || ((parent.is("data") || parent.is("chunk")) && qstrcmp(name, "tile") == 0))
            return addTile(attributes);
        if (m_open.size() > maxGroupDepth + 2 * maxPropertyDepth + 8) {
            return refuse(
                Tr::tr("This is nested too deeply. Groups can be %1 deep, and properties %2.")
                    .arg(maxGroupDepth)
                    .arg(maxPropertyDepth));
        }
        if (++m_elements > maxElements)
            return refuse(Tr::tr("The file has more than %1 elements.").arg(maxElements));
        m_text.clear();
        Element& element = parent.add(name);
        element.m_line = line();
        for (const char* part :
             std::span(attributes, XML_GetSpecifiedAttributeCount(m_parser.get())))
            m_text.append(part, std::strlen(part) + 1);
        element.m_attributes = m_text;
        m_text.clear();
        m_open.push_back(&element);
        if (!m_keepsSpelling)
            return;
        element.spelling().before = takeMarkup();
        XML_DefaultCurrent(m_parser.get());
        m_wasEmpty = m_markup.ends_with("/>");
        m_markup.resize(m_markup.size() - (m_wasEmpty ? 2 : 1));
        element.spelling().startTag = takeMarkup();
    }

    void end(const char* /*name*/)
    {
        if (m_depthInTile > 0) {
            --m_depthInTile;
            return XML_DefaultCurrent(m_parser.get());
        }
        Element& element = *m_open.back();
        m_open.pop_back();
        if (element.children.empty())
            element.m_text = m_text;
        m_text.clear();
        if (std::exchange(m_wasEmpty, false) || !m_keepsSpelling)
            return;
        element.spelling().tail = takeMarkup();
        XML_DefaultCurrent(m_parser.get());
        element.spelling().endTag = takeMarkup();
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser{XML_ParserCreate(nullptr),
                                                                     XML_ParserFree};
    Element m_top;
    std::vector<Element*> m_open{&m_top};
    bool m_keepsSpelling;
    std::string m_markup; ///< Since the last tag.
    std::string m_text;   ///< The same, decoded.
    std::optional<Error> m_refusal;
    QByteArrayView m_bytes;
    qsizetype m_counted = 0;
    int m_line = 1;
    int m_elements = 0;
    int m_depthInTile = 0;
    bool m_wasEmpty = false;
};

Document Document::parse(const QByteArray& bytes, Use use)
{
    return XmlParser(use).parse(bytes);
}

} // namespace sortie::tiled
