# Copy mca.c and mca.h here first. It needs the headers of zlib, zstd and LZ4.
CFLAGS = -O2 -Wall -Wextra
PLUGINS = $(CURDIR)/plugins

all: squeeze plugins/mca_pack_zstd.so plugins/mca_pack_lz4.so

# To build another back end in, add its source here.
libsqueeze.so: squeeze.c zlib.c verify.c mca.c
	$(CC) $(CFLAGS) -shared -fPIC -fvisibility=hidden -DMCA_EMBED=squeeze -DPLUGINS='"$(PLUGINS)"' $^ -o $@ -lz -ldl -pthread

plugins/mca_pack_%.so: %.c
	mkdir -p plugins
	$(CC) $(CFLAGS) -shared -fPIC $< -o $@ -l$*

squeeze: main.c libsqueeze.so
	$(CC) $(CFLAGS) $< -o $@ -L. -lsqueeze -Wl,-rpath,'$$ORIGIN'
