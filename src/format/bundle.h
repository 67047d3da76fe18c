/* An archive of separate files: an .npz, or a bundle such as a .nemo, a .mar or a .tar.gz. */
#ifndef TONGS_FORMAT_BUNDLE_H
#define TONGS_FORMAT_BUNDLE_H

#include "format/archive.h"

/* Reads an archive that no format fits. */
void read_bundle(session *s, archive *a, parsed_file *out);
/* Examines a record as a file of its own, and puts what it holds into `root`. Returns its format, or NULL. */
const char *read_bundle_member(session *s, archive *a, size_t index, value *root);
/* Puts a member that has been read into `root`. It fails only on a fault, which is reported. */
bool put_bundle_member(session *s, value *root, span name, const parsed_file *member);
/* Adds a finding if the record is code that the archive's loader may run. */
void note_bundled_code(session *s, archive *a, size_t index);

/* Whether the archive is an .npz in which NumPy tells all the names apart, though some may be the same as paths. */
bool is_npz_with_distinct_keys(session *s, const archive *a);

#endif
