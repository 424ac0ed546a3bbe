# From the project's root: docker build -f deploy/Dockerfile -t zhopa .
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE CREDITS.md /source/
COPY src /source/src
RUN pip install --no-cache-dir /source \
    && useradd --system --uid 10101 zhopa \
    && install -d -o zhopa -m 700 /data

USER zhopa
ENV ZHOPA_DATA=/data
VOLUME /data
EXPOSE 10101
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ.get('ZHOPA_PORT', 10101))"]
ENTRYPOINT ["zhopa", "server"]
