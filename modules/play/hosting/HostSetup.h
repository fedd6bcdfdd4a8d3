#pragma once

#include "classroom/Server.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QSpinBox;

namespace ww {

/// The choices before a class: a new one or a saved one, and the school's network.
class HostSetup final : public QWidget
{
    Q_OBJECT

public:
    HostSetup(const std::optional<Document>& document, const QString& exerciseId);

Q_SIGNALS:
    /// A saved class has its folder.
    void chosen(const ww::classroom::Hosting& hosting);

private:
    QWidget* makeNewClass(const Document& document, const QString& exerciseId);
    QWidget* makeSavedClasses();
    QWidget* makeNetwork();
    void listSaved();
    void deleteSaved();
    void choose(classroom::Hosting hosting);

    QListWidget* m_saved;
    QSpinBox* m_port;
    QLineEdit* m_publicUrl;
    QLineEdit* m_certificate;
    QLineEdit* m_key;
};

} // namespace ww
