#include "storage/text.h"

#include <QTextStream>

namespace marblewise::storage {

QString textOfBytes(std::string_view bytes) {
    return QTextStream{QByteArrayView{bytes}.toByteArray()}.readAll();
}

} // namespace marblewise::storage
