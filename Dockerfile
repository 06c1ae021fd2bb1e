FROM python:3.11-slim AS build
RUN python -m venv /opt/juiz
ENV PATH=/opt/juiz/bin:$PATH JUIZ_CACHE_DIR=/opt/juiz/cache PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY pyproject.toml README.md LICENSE NOTICE.md ./
COPY lexicon lexicon
COPY service service
RUN pip install ".[postgresql]"
RUN juiz model install
# Compiles the lexicon into the cache folder.
RUN juiz --version

FROM python:3.11-slim
RUN useradd --create-home --uid 10001 juiz
COPY --from=build /opt/juiz /opt/juiz
ENV PATH=/opt/juiz/bin:$PATH JUIZ_CACHE_DIR=/opt/juiz/cache
USER juiz
WORKDIR /home/juiz
EXPOSE 8000
HEALTHCHECK --start-period=30s --timeout=5s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["juiz"]
CMD ["serve", "--host", "0.0.0.0"]
