#pragma once

#include "precompiled_core.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
