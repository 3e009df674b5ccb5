#include "editor/widgets/folder_field.h"

#include "core/model/tr.h"
#include "editor/widgets/small_widgets.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sortie {

void addFolderField(QFormLayout& form, const QString& title, const QString& folder,
                    QString (*summaryOf)(const QString& folder),
                    std::function<void(const QString& folder)> chosen)
{
    auto* field = new QLineEdit(QDir::toNativeSeparators(folder));
    field->setAccessibleName(title);
    auto* browse = new QPushButton(Tr::tr("Choose…"));
    browse->setAutoDefault(false);
    form.addRow(title, rowOf({field, browse}));
    QLabel* summary = faintLabel(summaryOf(folder));
    summary->setWordWrap(true);
    form.addRow(QString(), summary);

    const auto store = [field, summary, summaryOf, chosen = std::move(chosen)] {
        const QString path = QDir::fromNativeSeparators(field->text().trimmed());
        chosen(path);
        summary->setText(summaryOf(path));
    };
    QObject::connect(field, &QLineEdit::editingFinished, summary, store);
    QObject::connect(browse, &QPushButton::clicked, field, [field, store] {
        const QString path =
            QFileDialog::getExistingDirectory(field, field->accessibleName(), field->text());
        if (path.isEmpty())
            return;
        field->setText(QDir::toNativeSeparators(path));
        store();
    });
}

} // namespace sortie
