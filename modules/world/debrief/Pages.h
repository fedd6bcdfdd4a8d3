#pragma once

#include "core/Csv.h"
#include "extension/Layer.h"

/// Tables and pages for people and their spreadsheets. Whatever text goes in stays text.
namespace ww {

/// With the mark that tells a spreadsheet that it is UTF-8.
[[nodiscard]] QByteArray csvOf(const Sheet& sheet);

/// A run's values over time: `time` in seconds, and a column for each.
class ValueTable
{
public:
    explicit ValueTable(const QStringList& names) : m_csv(csvLine(QStringList{"time"} + names)) {}
    void add(Tick tick, std::span<const double> values);
    [[nodiscard]] const QByteArray& csv() const { return m_csv; }

private:
    QByteArray m_csv;
};

/// These give HTML that Qt's rich text can show too.
[[nodiscard]] QString htmlTag(const QString& tag, const QString& text, const QString& className = {});
[[nodiscard]] QString htmlList(const QStringList& items);
[[nodiscard]] QString htmlOf(const Sheet& sheet);

/// A whole page that needs no other file, and prints well.
[[nodiscard]] QByteArray htmlPage(const QString& title, const QString& body);

} // namespace ww
