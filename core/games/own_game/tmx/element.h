#pragma once

#include "core/model/result.h"

#include <QByteArray>

#include <string>
#include <vector>

namespace sortie::tiled {

/// Thrown for what cannot be read, and turned into its Error where a map is opened or written.
struct Fault : std::exception {
    explicit Fault(Error cause) : error(std::move(cause)) {}
    Error error;
};

/// An XML element that remembers its spelling, so that writing changes only what was changed.
class Element {
public:
    using Attribute = std::pair<std::string_view, std::string_view>;

    explicit Element(std::string_view name = {}) : m_name(name) {}

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] bool is(std::string_view name) const { return m_name == name; }
    [[nodiscard]] int line() const { return m_line; }
    [[noreturn]] void fail(const QString& message) const { throw Fault({message, m_line}); }

    /// They last until one is changed.
    [[nodiscard]] std::vector<Attribute> attributes() const;
    [[nodiscard]] bool has(std::string_view key) const { return (*this)[key].data() != nullptr; }

    /// Empty for one that is missing.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    [[nodiscard]] QByteArray bytes(std::string_view key) const;

    /// Fails for anything but a number in that range.
    [[nodiscard]] double real(std::string_view key, double unset = 0, double least = -1e7,
                              double most = 1e7) const;
    [[nodiscard]] int integer(std::string_view key, int unset, int least, int most) const;

    Element& set(std::string_view key, QByteArrayView value);
    Element& set(std::string_view key, double number);
    void unset(std::string_view key);

    /// Sets a number that differs from what the element says or implies.
    void adjust(std::string_view key, double number, double implied = 0);

    /// Of an element without children. Tiles that are elements read as a list with commas.
    [[nodiscard]] const std::string& text() const { return m_text; }
    void setText(QByteArrayView text);

    /// The same for text that is XML already.
    void setMarkup(std::string markup);

    [[nodiscard]] const Element* find(std::string_view name) const;
    Element* find(std::string_view name);

    /// The child of that name, which is put first if it is missing.
    Element& ensure(std::string_view name);
    Element& add(std::string_view name) { return children.emplace_back(name); }
    void removeAll(std::string_view name);

    /// Forgets its indentation, for a move to another depth.
    void loosen();

    /// Whether both say the same, in whatever spelling.
    bool operator==(const Element& other) const;

    std::vector<Element> children;
    int number = 0; ///< The id that its reader has given it, for a layer, an object or a tileset.

private:
    friend class XmlParser;
    friend struct Document;

    struct Spelling {
        std::optional<std::string> before{}; ///< None for one that is new in its place.
        std::string startTag;                ///< Without its closing bracket.
        std::string tail{};                  ///< From the last child to the end tag.
        std::string endTag{};
        bool tailIsNew = false; ///< Then a line feed stands for the file's own line end.
    };

    Spelling& spelling();
    [[nodiscard]] std::pair<size_t, size_t> spanOf(std::string_view key) const;
    void write(std::string& out, const std::string& newLine) const;

    // PERF: a large map has a hundred thousand elements, and their memory is most of its time.
    int m_line = 0;
    std::string m_name;
    std::string m_attributes; ///< Keys and values in turn, each ended by a NUL.
    std::string m_text;
    std::vector<Spelling> m_spelling; ///< One at most.
};

struct Document {
    /// What is only read needs no spelling, and then takes half the time and memory.
    enum class Use : std::uint8_t { Reading, Changing };

    /// Throws Fault.
    static Document parse(const QByteArray& bytes, Use use = Use::Changing);

    /// In UTF-8.
    [[nodiscard]] QByteArray bytes() const;

    Element root;
    std::string after{};
    std::string lineEnd = "\n";
};

/// A tileset or a template in Tiled's JSON format, as the elements of its XML format.
Element elementOfJson(const QByteArray& bytes);

} // namespace sortie::tiled
