/* The library's version, and the mark on what it exports. */
#ifndef LIBNIM_VERSION_H
#define LIBNIM_VERSION_H

/* The version of these headers. */
#define LIBNIM_VERSION_MAJOR 1
#define LIBNIM_VERSION_MINOR 2
#define LIBNIM_VERSION_PATCH 0

#if defined(_WIN32) && defined(LIBNIM_BUILDING_DLL)
#define LIBNIM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define LIBNIM_API __attribute__((visibility("default")))
#else
#define LIBNIM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library in use, such as "1.0.0". The text is static. */
LIBNIM_API const char *nim_version(void);

#ifdef __cplusplus
}
#endif
#endif
